export const inChinese = (text: string): string => text;
