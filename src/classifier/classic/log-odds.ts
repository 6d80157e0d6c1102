export function logOddsOf(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** ln(e^a + e^b), for numbers whose exponentials would underflow. */
export function logSum(a: number, b: number): number {
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}
