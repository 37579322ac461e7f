import { useCamera } from "./camera";

/** The log speaks of north and south. Pressing it turns the table round. */
export function Compass() {
  const camera = useCamera();
  const label = "Turn the table round";
  return (
    <button
      type="button"
      class="map-compass"
      title={label}
      aria-label={label}
      onClick={() => camera.turnAbout()}
    >
      <svg viewBox="-24 -24 48 48" aria-hidden="true">
        <g transform={`rotate(${-camera.up.value})`}>
          <circle cy={4} r={9.5} />
          <path d="M0-11 3 1 15 4 3 7 0 19-3 7-15 4-3 1Z" />
          <path class="shade" d="M0 4V-11L3 1ZM0 4H15L3 7ZM0 4V19L-3 7ZM0 4H-15L-3 1Z" />
          <path class="letter" d="M-3-14v-7l6 7v-7" />
        </g>
      </svg>
    </button>
  );
}
