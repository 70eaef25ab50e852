// Changing the window's size, while a screen stays open.
export const DESKTOP = [1280, 720];
export const PHONE = [390, 720];
export const SMALL_PHONE = [320, 568];
export const PHONE_ON_SIDE = [640, 360];

export async function resize(page, [width, height]) {
  if (page.viewportSize().width === width && page.viewportSize().height === height) return;
  await page.setViewportSize({ width, height });
  // The side columns are rendered once there is room for them.
  if (width >= DESKTOP[0]) await page.locator("#ranking h2").first().waitFor();
}
