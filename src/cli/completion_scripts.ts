// Each script first finds the command among the words typed so far, passing over the values of options.
import type { CommandOutline, Values, Word } from "./command_outline.ts";

type Outlines = readonly CommandOutline[];

export const SCRIPTS = { bash, zsh, fish } as const;

function bash(outlines: Outlines): string {
  const offer = (values: Values): string =>
    typeof values === "string" ? `paths=${values === "files" ? "-f" : "-d"}` : `words=${quoted(values.join(" "))}`;
  const offerWords = (words: readonly Word[]): string => offer(words.map(({ name }) => name));
  return `_quartet() {
  local command=quartet option= word words= paths= current=$2
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == = ]] && continue
${findCommand(outlines)}
  done
${offerByCommand(outlines, offer, offerWords)}
  if [[ $paths ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "$paths" -- "$current")
  else
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  fi
}
complete -F _quartet quartet
`;
}

function zsh(outlines: Outlines): string {
  const offer = (values: Values): string =>
    values === "files" ? "_files" : values === "folders" ? "_files -/" : `compadd -- ${values.join(" ")}`;
  const offerWords = (words: readonly Word[]): string =>
    `offers=(${words.map(({ name, about }) => quoted(`${name}:${about}`)).join(" ")}); _describe word offers`;
  return `#compdef quartet
_quartet() {
  local command=quartet option= word current=$PREFIX
  local -a offers
  for word in "\${(@)words[2,CURRENT-1]}"; do
${findCommand(outlines)}
  done
  compset -P '--[a-z-]##=' && option=\${current%%=*}
${offerByCommand(outlines, offer, offerWords)}
}
if [[ $funcstack[1] == _quartet ]]; then _quartet "$@"; else compdef _quartet quartet; fi
`;
}

/** The body of a loop over `word`, in what bash and zsh have in common. */
function findCommand(outlines: Outlines): string {
  return `    if [[ $option ]]; then option=; continue; fi
    case $word in ${optionsWithValues(outlines).join("|")}) option=$word ;; esac
    case "$command $word" in ${outlines.slice(1).map(({ path }) => quoted(path)).join("|")}) command+=" $word" ;; esac`;
}

function offerByCommand(
  outlines: Outlines,
  offer: (values: Values) => string,
  offerWords: (words: readonly Word[]) => string,
): string {
  const branch = ({ path, commands, options, values }: CommandOutline): string[] => [
    `    ${quoted(path)})`,
    '      case "$option:$current" in',
    ...options.flatMap(({ name, values }) => values?.length ? [`        ${name}:*) ${offer(values)} ;;`] : []),
    `        :-*) ${offerWords(options)} ;;`,
    `        :*) ${commands.length > 0 ? offerWords(commands) : offer(values)} ;;`,
    "      esac ;;",
  ];
  return ["  case $command in", ...outlines.flatMap(branch), "  esac"].join("\n");
}

function fish(outlines: Outlines): string {
  const offer = (values: Values): string =>
    values === "files"
      ? "-F"
      : `-f -a ${quoted(values === "folders" ? "(__fish_complete_directories)" : values.join(" "))}`;
  const lines = outlines.flatMap(({ path, commands, options, values }) =>
    [
      offer(values),
      ...commands.map(({ name, about }) => `-a ${name} -d ${quoted(about)}`),
      ...options.map(({ name, about, values }) =>
        `${name.replace(/^--?/, (dashes) => dashes === "--" ? "-l " : "-s ")} -d ${quoted(about)}` +
        (values ? ` -r ${offer(values)}` : "")
      ),
    ].map((line) => `complete -c quartet -n ${quoted(`__quartet_is_at ${path}`)} ${line}`)
  );
  return `function __quartet_is_at
    set -l command quartet
    set -l option
    for word in (commandline -opc)[2..]
        if set -q option[1]
            set option
        else if contains -- $word ${optionsWithValues(outlines).join(" ")}
            set option $word
        else if contains -- "$command $word" ${outlines.slice(1).map(({ path }) => quoted(path)).join(" ")}
            set command "$command $word"
        end
    end
    test "$command" = "$argv"
end
${lines.join("\n")}
`;
}

function optionsWithValues(outlines: Outlines): string[] {
  return [
    ...new Set(outlines.flatMap(({ options }) => options.filter(({ values }) => values).map(({ name }) => name))),
  ];
}

/** The same in all three shells. */
function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, "'\\$&'")}'`;
}
