/** Notes the text that is drawn on any canvas, in the page's `drawn`. */
export const watchCanvas = (context) =>
  context.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (...all) {
      window.drawn.push(all[0]);
      fillText.apply(this, all);
    };
  });
