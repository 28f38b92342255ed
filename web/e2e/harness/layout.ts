import type { Page } from "@playwright/test";

/** Describes sideways scrolling, and each control that no vertical scrolling can bring on screen. */
export function findOverflows(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, clientHeight } = document.documentElement;
    const isOffScreen = (control: Element) => {
      const box = control.getBoundingClientRect();
      let canScrollVertically = false;
      for (let node: Element | null = control; node; node = node.parentElement) {
        const { overflowY, position } = getComputedStyle(node);
        const bounds = node.getBoundingClientRect();
        const isOutside = box.top < bounds.top - 8 || box.bottom > bounds.bottom + 8;
        canScrollVertically ||= /auto|scroll/.test(overflowY);
        if (!canScrollVertically && /hidden|clip/.test(overflowY) && isOutside) return true;
        if (position !== "fixed") continue;
        const fixedBox = canScrollVertically ? bounds : box;
        if (fixedBox.top < -1 || fixedBox.bottom > clientHeight + 1) return true;
        break;
      }
      return box.left < -1 || box.right > clientWidth + 1;
    };
    const root = document.querySelector("dialog:modal") ?? document;
    const faults = [...root.querySelectorAll("a, button, input, select, summary")]
      .filter((control) => control.checkVisibility({ visibilityProperty: true }) && isOffScreen(control))
      .map((control) => `off the screen: ${control.ariaLabel ?? control.textContent}`);
    return scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`, ...faults] : faults;
  });
}

/**
 * Describes each pair of players whose labels look the same. A label is a `<bdi>` that starts like one of
 * `names`, or any element whose text is one of them. Only characters that CSS has not clipped count.
 */
export function findEqualLabels(page: Page, names: string[]): Promise<string[]> {
  return page.evaluate((allNames) => {
    const isCharacterVisible = (node: Text, index: number) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      const box = range.getBoundingClientRect();
      for (let parent = node.parentElement; parent; parent = parent.parentElement) {
        const style = getComputedStyle(parent);
        if (!/hidden|clip/.test(style.overflowX)) continue;
        const bounds = parent.getBoundingClientRect();
        const hasEllipsis = style.textOverflow === "ellipsis" && parent.scrollWidth > parent.clientWidth;
        const right = bounds.right - (hasEllipsis ? 0.7 * Number.parseFloat(style.fontSize) : 0);
        if (box.right > right + 1 || box.top + box.height / 2 > bounds.bottom) return false;
      }
      return true;
    };
    const readVisibleText = (label: Element) => {
      const walker = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
      let text = "";
      while (walker.nextNode()) {
        const node = walker.currentNode as Text;
        text += [...node.data].filter((_, index) => isCharacterVisible(node, index)).join("");
      }
      // A number that CSS appends is visible too.
      return text && text + getComputedStyle(label, "::after").content.replace(/^none$/, "");
    };
    const isLabel = (element: Element) =>
      element.localName === "bdi"
        ? allNames.some((name) => element.textContent.startsWith(name.slice(0, 2)))
        : element.childElementCount === 0 && allNames.includes(element.textContent);
    const root = document.querySelector("dialog:modal") ?? document.body;
    const labels = [...root.querySelectorAll("*")]
      .filter((element) => isLabel(element) && element.checkVisibility())
      .map((element) => ({ text: element.textContent, visibleText: readVisibleText(element) }))
      .filter(({ visibleText }) => visibleText);
    return [...new Set(labels.map(({ visibleText }) => visibleText))].flatMap((visibleText) => {
      const texts = new Set(
        labels.filter((label) => label.visibleText === visibleText).map(({ text }) => text),
      );
      return texts.size > 1 ? [`"${visibleText}" stands for ${[...texts].join(" and ")}`] : [];
    });
  }, names);
}
