import { pageOf } from "./places";
import { leftoverNews } from "./unsent";

export function LeftoverNews() {
  return (
    <>
      {leftoverNews.value.map((news) => {
        const dismiss = () => {
          leftoverNews.value = leftoverNews.peek().filter((each) => each !== news);
        };
        return (
          <p key={news.text} class="notice row" role="status">
            {news.text}{" "}
            {news.file && (
              <a class="button quiet" href={pageOf(news.file)} onClick={dismiss}>
                Open it
              </a>
            )}
            <button type="button" class="button quiet" onClick={dismiss}>
              Dismiss
            </button>
          </p>
        );
      })}
    </>
  );
}
