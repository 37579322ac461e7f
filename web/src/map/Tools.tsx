import type { ComponentChildren } from "preact";

interface ToolProps {
  label: string;
  /** A path to stroke, in a square of 20. */
  icon: string;
  isOn?: boolean;
  /** Left out where the screen is small and fingers can do the same. */
  isSpare?: boolean;
  onPress: () => void;
}

export function Tool({ label, icon, isOn, isSpare, onPress }: ToolProps) {
  return (
    <button
      type="button"
      class={`map-tool ${isSpare ? "spare" : ""}`}
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      onClick={onPress}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

export function Tools({ children }: { children: ComponentChildren }) {
  return <div class="map-tools">{children}</div>;
}
