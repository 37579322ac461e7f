import type { ComponentChildren } from "preact";
import type { Camera } from "./camera";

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
      data-repeats={isOn === undefined}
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

export function ZoomTools({ camera }: { camera: Camera }) {
  return (
    <>
      <Tool label="Zoom in" icon="M4 10h12M10 4v12" isSpare onPress={() => camera.zoomIn()} />
      <Tool label="Zoom out" icon="M4 10h12" isSpare onPress={() => camera.zoomOut()} />
    </>
  );
}
