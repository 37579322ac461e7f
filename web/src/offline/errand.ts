import { type Answer, failure, type Progress, type Report, type Start } from "./messages";
import EngineWorker from "./worker/main?worker&inline";

/**
 * Does an errand in a worker of its own, whose memory goes when it ends. The page starts it, since a
 * worker cannot start another before Safari 15.5. Gives how to stop it. A busy worker gets no
 * messages, so that ends the worker, and takes its latest interim answer.
 */
export function startErrand(
  wasm: ArrayBuffer,
  brief: string,
  onProgress: (progress: Progress) => void,
): () => void {
  const worker = new EngineWorker();
  let interim: Answer | undefined;
  let isWanted = true;
  function finish(answer: Answer) {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    onProgress({ type: "done", answer });
  }
  function stop() {
    isWanted = false;
    if (interim) finish(interim);
  }
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if (data.type === "done") return finish(data.answer);
    if (data.type === "played") return onProgress(data);
    interim = data.answer;
    if (!isWanted) stop();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    finish(failure(500, `That was too much for this browser. It says: ${event.message}`));
  };
  worker.postMessage({ type: "errand", wasm, brief } satisfies Start);
  return stop;
}
