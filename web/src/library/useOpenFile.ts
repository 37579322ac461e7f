import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { amend } from "../app/route";
import { useAnswer } from "../server/useAnswer";
import { fileAt, useLibrary } from "./library";
import type { OpenFile } from "./OpenFile";
import { pageOf } from "./places";

const pageFor = (file?: OpenFile) => (file?.isInLibrary.value ? pageOf(file.ref()) : undefined);

/**
 * The file that a screen edits. `address` is as much of the screen's as says which, and `rest` is
 * what follows. The address follows the file's name, and the screen is given the same OpenFile
 * throughout, so that it keeps its focus.
 */
export function useOpenFile(address: string, open: () => Promise<OpenFile>, rest = "") {
  const { library } = useLibrary();
  const [tries, setTries] = useState(0);
  const last = useRef<OpenFile>();
  // Another may take the name of one that is deleted, or it may come back from the bin.
  const successor = last.current?.isClosed.value && fileAt(last.current.ref());
  const key = `${address} ${Boolean(successor)} ${tries}`;
  const { value, error, isPending } = useAnswer(key, async () => {
    if (pageFor(last.current) !== address || last.current?.isClosed.peek())
      last.current = await open();
    return last.current;
  });
  // So may one that was gone when the screen asked for it.
  const isListed = library?.files.some((file) => pageOf(file) === address);
  useEffect(() => {
    if (error && isListed) setTries(tries + 1);
  }, [isListed]);
  const page = pageFor(value);
  useLayoutEffect(() => {
    if (!isPending && page && page !== address) amend(page + rest);
  }, [isPending, page, address]);
  return {
    file: !isPending || page === address ? value : undefined,
    error: isPending ? undefined : error,
  };
}
