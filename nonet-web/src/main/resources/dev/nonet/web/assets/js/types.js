// The shapes of what the server answers. Values go by their ranks, from 1, and 0 is a blank. A
// "flat" list is cell, value, cell, value.

/**
 * @typedef {object} Drawing
 * @property {number} unit the drawing's units to a cell; all other lengths are in cells
 * @property {string} svg
 * @property {number[]} bounds
 * @property {number} valueSize
 * @property {number} candidateSize
 * @property {number[][]} centres
 * @property {number[][]} offsets where each candidate stands, from the centre of its cell
 * @property {{text: string, svg: string}[]} notes
 *
 * @typedef {object} RuleLine one line of the rules format
 * @property {string} text
 * @property {string} id
 * @property {number[]} numbers
 * @property {number[][]} groups
 *
 * @typedef {object} Tool a type of rule that can be drawn
 * @property {string} id
 * @property {string} name
 * @property {"global"|"cells"|"cage"|"line"|"edge"|"corner"|"outside"|"groups"} shape
 * @property {string} numbers what its numbers mean, if it takes any
 * @property {boolean} needsNumber
 *
 * @typedef {object} Board
 * @property {string} name
 * @property {string[]} ids each cell as a rule names it
 * @property {string[]} names each cell as it is spoken
 * @property {string[]} symbols
 * @property {number[]} givens
 * @property {number[][]} houses
 * @property {number[][]} apart the cells from which only a rule makes a cell differ
 * @property {number[][]} [allowed]
 * @property {{text: string, cells: number[]}[]} rules
 * @property {RuleLine[]} lines
 * @property {Tool[]} tools
 * @property {number[]} regions each cell's region from 1, if they can be redrawn
 * @property {Drawing} drawing
 *
 * @typedef {object} Found a puzzle in a text, a file or a picture, or why there is none
 * @property {string} puzzle
 * @property {number} [line]
 * @property {string} [problem]
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [prose]
 * @property {string} [name]
 * @property {number} [clues]
 * @property {number[]} [entries]
 * @property {number[]} [marks] flat
 * @property {string[]} [warnings]
 * @property {number[]} [doubtful] the cells of a picture that may have been misread
 *
 * @typedef {object} Verdict
 * @property {"unique"|"several"|"none"|"timeout"} status
 * @property {string} reason
 * @property {number[]} clashing
 * @property {number[]} loose
 * @property {number[]} [solution]
 *
 * @typedef {object} Step
 * @property {string} name
 * @property {string} definition
 * @property {string} rating
 * @property {string} text
 * @property {{text: string, cells: number[], svg: string}[]} proof
 * @property {string} svg
 * @property {string[]} roles
 * @property {boolean} isSingle
 * @property {number[]} placed flat
 * @property {number[]} eliminated flat
 *
 * @typedef {{entries: number[], marks: number[]}} Start
 *
 * @typedef {object} Hint
 * @property {string[]} texts
 * @property {{cell: number, value: number, isEntry: boolean, area: number[]}} [mistake]
 * @property {number} wrongEntries
 * @property {Step} [step]
 * @property {number[]} [focus]
 * @property {Start} start
 * @property {{cell: number, value: number}} [reveal]
 *
 * @typedef {{start: Start, mistakes: string[], steps: Step[], end: string}} Walk
 *
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} name
 * @property {boolean} isRuleLine whether its id alone is a line of the rules format
 *
 * @typedef {object} Repair
 * @property {string} text
 * @property {number[]} cells
 * @property {string} puzzle
 * @property {number[]} givens
 *
 * @typedef {object} Diagnosis
 * @property {string[]} sentences
 * @property {number[]} conflict
 * @property {number[]} redundant
 * @property {string[]} conflictRules
 * @property {string[]} redundantRules
 * @property {Repair[]} repairs
 */

export {};
