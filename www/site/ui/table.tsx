import type { VNode } from "preact";

interface TableProps {
  label: string;
  headings: string[];
  rows: string[][];
}

export function Table({ label, headings, rows }: TableProps): VNode {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
