import { codeAt, find, lowerSlice } from "../text";
import { AUTHOR_HEADER, END_OF_MARKS, VERDICT_HEADER } from "./codes";
import { Features } from "./features";
import { Numbers } from "./numbers";
import { shapeOf } from "./shapes";
import { oneWord, piecesOf, Words, wordsOf } from "./words";

const MAX_AUTHOR_WORDS = 16;
const MAX_SHAPE_LENGTH = 40;
const MAX_MARKS = 24;
const NEWLINE = 0x0a;

function split(list: string): string[] {
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < list.length; start = end + 1) {
    end = find(list, 0, start, list.length);
    pieces.push(list.substring(start, end));
  }
  return pieces;
}

/** A message's headers. Each of the three lists has a piece for each, ending with a NUL. */
export class Headers {
  private names: string[];
  /** As written. For a server's verdict, its accusations instead, a line each. */
  private values: string[];
  /** In lower case, without dates or disguises. */
  private plainValues: string[];

  constructor(
    names: string,
    values: string,
    plainValues: string,
    private isSpelled: bool,
  ) {
    this.names = split(names);
    this.values = split(values);
    this.plainValues = split(plainValues);
  }

  addTo(author: Features, route: Features): void {
    const authorNames = new Words(this.isSpelled);
    const routeNames = new Words(this.isSpelled);
    for (let index = 0; index < this.names.length; index++) {
      const name = this.names[index];
      const words = this.addToRoute(route, index);
      if (codeAt(name, 0) !== VERDICT_HEADER) routeNames.add(name, 1, name.length);
      if (codeAt(name, 0) !== AUTHOR_HEADER) continue;
      this.addToAuthor(author, index, words);
      authorNames.add(name, 1, name.length);
    }
    author.add("header:", authorNames, true);
    route.add("header:", routeNames, true);
  }

  /**
   * The rows of a table by which to recognise each header that a server wrote: its name, its first words and its
   * shape. `rows` is a power of two.
   */
  marks(rows: i32): Numbers {
    const marks = new Numbers().reserve(this.names.length * (MAX_MARKS + 2));
    const features = new Features();
    const slots = features.slots;
    for (let index = 0; index < this.names.length; index++) {
      slots.length = 0;
      if (codeAt(this.names[index], 0) !== AUTHOR_HEADER) {
        features.add("header:", oneWord(this.nameAt(index), false));
        this.addToRoute(features, index);
        features.dropRepeats();
      }
      for (let at = 0; at < slots.length; at++)
        if (at < MAX_MARKS || at === slots.length - 1) marks.add(slots.at(at) & (rows - 1));
      marks.add(END_OF_MARKS);
    }
    return marks;
  }

  private nameAt(index: i32): string {
    return lowerSlice(this.names[index], 1, this.names[index].length);
  }

  private addToRoute(route: Features, index: i32): Words {
    const value = this.values[index];
    if (codeAt(this.names[index], 0) === VERDICT_HEADER) {
      const accusations = piecesOf(value, NEWLINE, this.isSpelled);
      route.add("server:", accusations);
      return accusations;
    }
    const context = `${this.nameAt(index)}:`;
    const words = wordsOf(this.plainValues[index], i32.MAX_VALUE, this.isSpelled);
    const shape = shapeOf(value.substring(0, 4 * MAX_SHAPE_LENGTH), MAX_SHAPE_LENGTH, true);
    route.add(context, words, true);
    route.add(`${context}shape:`, oneWord(shape, this.isSpelled));
    return words;
  }

  private addToAuthor(author: Features, index: i32, words: Words): void {
    const context = `${this.nameAt(index)}:`;
    const shape = shapeOf(this.values[index], i32.MAX_VALUE, false);
    const parts = `${shape.slice(0, MAX_SHAPE_LENGTH)}\0${shape.slice(0, 6)}…\0…${shape.slice(-4)}\0`;
    author.add(context, words, true, MAX_AUTHOR_WORDS);
    author.add(`${context}shape:`, piecesOf(parts, 0, this.isSpelled));
  }
}
