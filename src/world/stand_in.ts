/** One of `choices` for an unknown word, always the same, so that two unknown things can mostly be told apart. */
export function chosenBySpelling<T>(word: string, choices: readonly T[]): T {
  let total = 0;
  for (let index = 0; index < word.length; index++) total += word.charCodeAt(index);
  return choices[total % choices.length];
}
