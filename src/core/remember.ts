const MOST_REMEMBERED = 50_000;
const LONGEST_REMEMBERED = 120;

/** A pure function of a text, which keeps its answers for short texts: the same ones recur in nearly every skill. */
export function remembering<Answer extends object | boolean>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text: string): Answer => {
    if (text.length > LONGEST_REMEMBERED) return work(text);
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size === MOST_REMEMBERED) answers.clear();
      // A copy, since a slice would keep its whole file in memory.
      const key = text.split('').join('');
      answer = work(key);
      answers.set(key, answer);
    }
    return answer;
  };
}
