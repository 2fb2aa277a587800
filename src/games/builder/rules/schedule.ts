interface Turn<T> {
  readonly time: number;
  /** Of two turns at one time, the one that was booked first comes first. */
  readonly order: number;
  readonly actor: T;
}

/** Who acts next: a binary heap. */
export class Schedule<T> {
  readonly #heap: Turn<T>[] = [];
  #booked = 0;

  get nextTime(): number {
    return this.#heap[0]?.time ?? Infinity;
  }

  /** In the order in which they will be taken. */
  get turns(): Turn<T>[] {
    return this.#heap.toSorted(compare);
  }

  book(actor: T, time: number): void {
    const heap = this.#heap;
    const turn = { time, order: this.#booked++, actor };
    let at = heap.length;
    while (at > 0 && compare(turn, heap[parentOf(at)]) < 0) {
      heap[at] = heap[parentOf(at)];
      at = parentOf(at);
    }
    heap[at] = turn;
  }

  /** There must be one. */
  takeNext(): T {
    const heap = this.#heap;
    const [first, last] = [heap[0], heap[heap.length - 1]];
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0) child++;
      if (compare(heap[child], last) >= 0) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    heap.pop();
    return first.actor;
  }
}

function parentOf(index: number): number {
  return (index - 1) >> 1;
}

function compare<T>(a: Turn<T>, b: Turn<T>): number {
  return a.time - b.time || a.order - b.order;
}
