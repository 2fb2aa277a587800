const MOST_COMPARISONS = 1_000_000;

/** The indexes of a longest run of items that two lists have in the same order. Of very long lists, only their ends. */
export function commonSubsequence<T>(a: readonly T[], b: readonly T[]): [number, number][] {
  let [first, aEnd, bEnd] = [0, a.length, b.length];
  while (first < aEnd && first < bEnd && a[first] === b[first]) first++;
  while (first < aEnd && first < bEnd && a[aEnd - 1] === b[bEnd - 1]) [aEnd, bEnd] = [aEnd - 1, bEnd - 1];
  const pairs = Array.from({ length: first }, (_, at): [number, number] => [at, at]);
  if ((aEnd - first) * (bEnd - first) <= MOST_COMPARISONS) {
    for (const [i, j] of compared(a.slice(first, aEnd), b.slice(first, bEnd))) pairs.push([first + i, first + j]);
  }
  while (aEnd < a.length) pairs.push([aEnd++, bEnd++]);
  return pairs;
}

function* compared<T>(a: readonly T[], b: readonly T[]): Generator<[number, number]> {
  const width = b.length + 1;
  const lengths = new Uint16Array((a.length + 1) * width);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1, at = i * width + j; j >= 0; j--, at--) {
      lengths[at] = a[i] === b[j] ? lengths[at + width + 1] + 1 : Math.max(lengths[at + width], lengths[at + 1]);
    }
  }
  for (let [i, j] = [0, 0]; i < a.length && j < b.length;) {
    if (a[i] === b[j]) yield [i++, j++];
    else if (lengths[(i + 1) * width + j] >= lengths[i * width + j + 1]) i++;
    else j++;
  }
}

/** Marks with 1 numbers that are in rising order: the most of those that are preferred, and others that fit between. */
export function risingOnes(numbers: Int32Array, isPreferred: (index: number) => boolean): Uint8Array {
  const preferred = longestRise(numbers.map((number, index) => isPreferred(index) ? number : -1));
  const fitting = numbers.slice();
  for (let index = 0, floor = -1; index < numbers.length; index++) {
    if (preferred[index]) floor = numbers[index];
    else if (numbers[index] < floor) fitting[index] = -1;
  }
  for (let index = numbers.length - 1, ceiling = Infinity; index >= 0; index--) {
    if (preferred[index]) ceiling = numbers[index];
    else if (numbers[index] > ceiling) fitting[index] = -1;
  }
  return longestRise(fitting);
}

/** Numbers below zero are passed over. */
function longestRise(numbers: Int32Array): Uint8Array {
  const ends: number[] = [];
  const previous = new Int32Array(numbers.length);
  numbers.forEach((number, index) => {
    if (number < 0) return;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (numbers[ends[middle]] < number) low = middle + 1;
      else high = middle;
    }
    [previous[index], ends[low]] = [low > 0 ? ends[low - 1] : -1, index];
  });
  const marks = new Uint8Array(numbers.length);
  for (let index = ends.at(-1) ?? -1; index >= 0; index = previous[index]) marks[index] = 1;
  return marks;
}
