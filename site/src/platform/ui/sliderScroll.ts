/** A slider jumps to a finger as soon as it lands. If that finger then scrolls the page, the slider goes back. */
export function undoSliderScrolls(): void {
  let touched: { slider: HTMLInputElement; value: string } | undefined;
  addEventListener("pointerdown", ({ target, pointerType }) => {
    const onSlider = pointerType === "touch" && target instanceof HTMLInputElement && target.type === "range";
    touched = onSlider ? { slider: target, value: target.value } : undefined;
  });
  addEventListener("pointercancel", () => {
    if (!touched || touched.slider.value === touched.value) return;
    touched.slider.value = touched.value;
    touched.slider.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
