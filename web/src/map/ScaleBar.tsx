import { useCamera } from "./camera";
import { isMetric, lengthText, offerToSwitch, perInch, switchLengths } from "./lengths";

const roundInches = [240, 120, 48, 24, 12, 6, 3, 1];
const roundCentimetres = [500, 200, 100, 50, 20, 10, 5, 2];
const mostPixels = 130;

/** Pressing it changes between inches and centimetres. */
export function ScaleBar() {
  const scale = useCamera().scale.value;
  const lengths = (isMetric.value ? roundCentimetres : roundInches).map((each) => each / perInch());
  const inches = lengths.find((each) => each * scale <= mostPixels) ?? 1;
  return (
    <button type="button" class="map-scale" onClick={switchLengths}>
      <span class="bar" style={{ width: `${inches * scale}px` }} />
      {lengthText(inches)}
      <span class="other">{offerToSwitch()}</span>
    </button>
  );
}
