/** Changes with the tokens or the learning. The starter must then be built again. */
export const VERSION = "default-6";
