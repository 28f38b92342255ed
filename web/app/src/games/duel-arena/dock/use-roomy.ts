import { useEffect, useState } from "preact/hooks";

const ROOMY = matchMedia("(orientation: landscape) and (height >= 44rem)");

/** Whether the dock is tall enough to show the pack under another panel. */
export function useRoomy(): boolean {
  const [roomy, setRoomy] = useState(ROOMY.matches);
  useEffect(() => {
    const update = () => setRoomy(ROOMY.matches);
    ROOMY.addEventListener("change", update);
    return () => ROOMY.removeEventListener("change", update);
  }, []);
  return roomy;
}
