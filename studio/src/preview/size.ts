import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's size in pixels, with its scroll bars. Is 0 by 0 while it is hidden. */
export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return undefined;
    const measure = () => setSize({ width: current.offsetWidth, height: current.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(current);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
