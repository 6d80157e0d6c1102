import { debounce } from "es-toolkit";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n.ts";
import type { Found } from "../storage/search.ts";
import { Button } from "../ui/controls.tsx";
import { useRequest } from "../ui/use-request.ts";
import { Failure } from "./parts.tsx";
import { Table } from "./table.tsx";

const PAGE_SIZE = 50;

interface SearchTableProps<T> {
  id?: string;
  titles: string[];
  find(query: string, limit: number): Promise<Found<T>>;
  /** Searches again when this changes. */
  version?: unknown;
  /** Draws one row. */
  children(item: T, reload: () => void): VNode;
}

export function SearchTable<T>({ id, titles, find, version, children }: SearchTableProps<T>): VNode {
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const found = useRequest(() => find(query, limit), [query, limit, version]);
  const [onInput] = useState(() => debounce(setQuery, 200));
  return (
    <>
      <p>
        <input
          type="search"
          name="search"
          aria-label={t("search")}
          placeholder={t("search")}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      </p>
      <Failure of={found} />
      {found.value &&
        (found.value.items.length > 0 ? (
          <Table id={id} titles={titles}>
            {found.value.items.map((item) => children(item, found.reload))}
          </Table>
        ) : (
          <p class="quiet">{t("nothingFound")}</p>
        ))}
      {found.value?.hasMore && (
        <p>
          <Button name="more" onClick={() => setLimit(limit + PAGE_SIZE)}>
            {t("showMore")}
          </Button>
        </p>
      )}
    </>
  );
}
