function codePage(label) {
  const letters = new TextDecoder(label).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return (text) => Buffer.from(Array.from(text, (letter) => letters.indexOf(letter)));
}

export const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  marked: (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  unmarked16: (text) => Buffer.from(text, 'utf16le'),
  unmarked16be: (text) => Buffer.from(text, 'utf16le').swap16(),
  windows1251: codePage('windows-1251'),
};

export const windows1252 = codePage('windows-1252');
