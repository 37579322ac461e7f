import { Icon } from "../components/Icon";

interface Props {
  name: string;
  count: number;
  least?: number;
  onMore: () => void;
  onFewer: () => void;
}

/** How many of a unit there are. Each tap is a step of its own, so that none is lost. */
export function Count({ name, count, least = 0, onMore, onFewer }: Props) {
  return (
    <div class="builder-count" data-repeats data-has-any={count > 0}>
      <button
        type="button"
        class="button"
        aria-label={`${name}: one fewer`}
        disabled={count <= least}
        onClick={onFewer}
      >
        <Icon name="minus" size={18} />
      </button>
      <output aria-label={`${name}: how many`}>{count}</output>
      <button type="button" class="button" aria-label={`${name}: one more`} onClick={onMore}>
        <Icon name="plus" size={18} />
      </button>
    </div>
  );
}
