// The library gives the causes of errors in English. These are the ones that a learner is likely to
// meet, with * for a part that varies. The first that fits counts, and the rest stay in English.

const PHRASES: [english: string, chinese: string][] = [
  ["expected *, found *", "应为 $1，实际是 $2"],
  ["out of memory", "内存不足"],

  ["a cell from 0 to 4", "0 到 4 的格子"],
  ["a cell (# . S E R)", "格子（# . S E R）"],
  ["a map character (*)", "地图字符（$1）"],
  ["a cost, a whole number up to 255", "不超过 255 的整数代价"],
  ["a cell that the legend names", "图例中定义过的格子"],
  ["cell * of *", "第 $1 个格子（共 $2 个）"],
  ["row * of *", "第 $1 行（共 $2 行）"],
  ["one start", "一个起点"],
  ["a second (the first is at line *, column *)", "第二个（第一个在第 $1 行第 $2 列）"],
  ["*, from 1 to *", "$1（1 到 $2）"],
  ["*, as the count is *", "$1（因为组数是 $2）"],
  ["*, as on line *", "$1（与第 $2 行一致）"],
  ["the number of cases", "数据组数"],
  ["the number of rows", "行数"],
  ["the number of columns", "列数"],
  ["a size", "行数和列数"],
  ["a maze", "迷宫"],
  ["a value", "一个值"],
  ["at most * cells", "至多 $1 格"],
  ["a size of *", "$1"],
  ["a row of * cells", "$1 格的一行"],
  ["a short row of *", "只有 $1 格的一行"],
  ["a longer one", "更长的一行"],
  ["the end of the file", "文件结尾"],
  ["the end of the line", "行尾"],
  ["an empty cell", "空的单元格"],
  ["an empty file", "空文件"],
  ["more", "更多内容"],
  ["one format", "一种格式"],
  ["text that is valid both as * and as *", "既符合 $1 又符合 $2 的文本"],

  ["skipped this line as a title", "这一行被当作标题跳过了"],
  ["skipped this line as a header", "这一行被当作表头跳过了"],
  [
    "skipped this line as a heading, and the sample's output under it",
    "这一行和其后的样例输出被跳过了",
  ],
  ["line * has * where a row has *", "第 $1 行有 $2，而每行应有 $3 格"],
  ["the cells are taken in order, as the judge takes them", "已像评测机那样按顺序读入"],
  ["line * is a * row, with * of * cells", "第 $1 行有 $3 格，应有 $4 格"],
  ["a row without spaces must be * long", "不带空格的一行必须正好是 $1 格"],
  ["this may be a grid with no size line", "这可能是没有写行列数的网格"],
  [
    "this is a binary file, or UTF-16 with no byte-order mark",
    "这是二进制文件，或没有 BOM 的 UTF-16 文件",
  ],
  ["put spaces between all of a row's cells or none, *", "一行的格子之间要么都加空格，要么都不加"],

  [
    "wall, floor, start, exit, reset or a cost from 1 to 255",
    "wall、floor、start、exit、reset 或 1 到 255 的代价",
  ],
  ["KEY=MEANING (*)", "符号=含义（空格、逗号、等号写作 space、comma、equals）"],
  ["a number from 1 to *, or none", "1 到 $1 的整数（或不限时）"],
  ["a number above 0 and up to *, or none", "大于 0 且不超过 $1 的数（或不限时）"],
  ["a whole number, as every move takes whole minutes", "整数（因为每步用时都是整数）"],
  [
    "sqrt2, none, or a number from 1 to 2 with up to three decimals",
    "sqrt2、none 或 1 到 2 的数（至多三位小数）",
  ],
  ["diagonal moves to go with it", "0（因为不允许斜着走）"],
  ["0, 1 or 2", "0、1 或 2"],
  ["true or false", "true 或 false"],

  ["* cells", "$1 格"],
  ["1 cell", "1 格"],
];

const PATTERNS = PHRASES.map(([english, chinese]): [RegExp, string] => [
  new RegExp(`^${english.replace(/[().]/g, "\\$&").replaceAll("*", "(.+?)")}$`),
  chinese,
]);

function clauseInChinese(clause: string): string {
  for (const [pattern, chinese] of PATTERNS) {
    const parts = pattern.exec(clause);
    if (parts) return chinese.replace(/\$(\d)/g, (_, part) => clauseInChinese(parts[part]));
  }
  return clause;
}

export function inChinese(cause: string): string {
  return cause
    .split("; ")
    .map(clauseInChinese)
    .join("；")
    .replace(/(\p{sc=Han}) (?=\p{sc=Han})/gu, "$1");
}
