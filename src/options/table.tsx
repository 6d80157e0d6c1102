import type { ComponentChildren, VNode } from "preact";
import { numberText } from "../i18n.ts";

interface TableProps {
  id?: string;
  /** Empty for a column with no heading. */
  titles: string[];
  /** The index of the first column of numbers. */
  numbersFrom?: number;
  /** The rows. */
  children: ComponentChildren;
}

export function Table({ id, titles, numbersFrom = titles.length, children }: TableProps): VNode {
  return (
    <table id={id}>
      <thead>
        <tr>
          {titles.map((title, index) =>
            title ? (
              <th key={title} class={index >= numbersFrom ? "number" : undefined}>
                {title}
              </th>
            ) : (
              <td key={index} />
            ),
          )}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function NumberCells({ values }: { values: (number | string)[] }): VNode {
  return (
    <>
      {values.map((value, index) => (
        <td key={index} class="number">
          {typeof value === "number" ? numberText(value) : value}
        </td>
      ))}
    </>
  );
}
