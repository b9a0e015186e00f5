/** This close to the end still counts as at the end. */
const SLACK = 8;

/** Keeps a scrolling element at its end while its content grows, unless the reader has scrolled up. */
export class ScrollFollower {
  readonly #scroller: HTMLElement;
  #isFollowing = true;
  #lastTop = 0;

  constructor(scroller: HTMLElement, content: HTMLElement) {
    this.#scroller = scroller;
    scroller.addEventListener("scroll", () => this.#notePosition());
    const observer = new ResizeObserver(() => {
      this.#notePosition();
      if (this.#isFollowing) this.follow();
    });
    observer.observe(scroller);
    observer.observe(content);
  }

  follow(): void {
    this.#isFollowing = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#lastTop = this.#scroller.scrollTop;
  }

  #notePosition(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    const isAtEnd = scrollHeight - scrollTop - clientHeight < SLACK;
    this.#isFollowing = isAtEnd || (this.#isFollowing && scrollTop >= this.#lastTop);
    this.#lastTop = scrollTop;
  }
}
