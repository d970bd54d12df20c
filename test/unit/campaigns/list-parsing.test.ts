import excel from 'exceljs';
import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { checkZipSize } from '../../../adapters/documents/zip-size-limit.js';
import { parseCsv } from '../../../adapters/spreadsheets/csv.js';
import { readSpreadsheet, writeCsv } from '../../../adapters/spreadsheets/spreadsheet-io.js';
import {
  normalizeTimeCell,
  parsePhoneCell,
  parseValueCell,
} from '../../../domain/campaigns/list/cell-parsers.js';
import { findTimeColumns } from '../../../domain/campaigns/list/column-mapping.js';
import { extractDoNotCallNumbers } from '../../../domain/campaigns/list/do-not-call.js';
import { inferTimeNotation } from '../../../domain/common/time-parser.js';

const readList = (text: string | Buffer) => readSpreadsheet(Buffer.from(text), 'list');

describe('a CSV file', () => {
  it.each([
    ['semicolons', 'Name;Room;Phone\r\nRuiz, Ana;;202 555 0100\r\n', 2],
    ['tabs', 'Name\tRoom\tPhone\nRuiz, Ana\t\t202 555 0100', 2],
    ['a byte-order mark and a hint', '\ufeffsep=;\nName;Room;Phone\nRuiz, Ana;;202 555 0100', 2],
    ['a title', 'Maple Dental, Monday\n\nName,Room,Phone\n,,\n"Ruiz, Ana",,202 555 0100', 5],
  ])('is read with %s', async (_, text, row) => {
    expect(await readList(text)).toMatchObject({
      columns: ['Name', 'Room', 'Phone'],
      rows: [{ row, cells: ['Ruiz, Ana', '', '202 555 0100'] }],
    });
  });

  it.each([
    [Buffer.from('Name,Phone\nJosé,2025550100', 'latin1'), 'CSV UTF-8'],
    ['Name,Phone\nAna,2025550100\n"Leo,2025550101\n', 'quotation mark in row 3'],
    ['Ana,2025550100\nLeo,2025550101', 'no header row'],
    [`Phone\n${'2025550100\n'.repeat(10_001)}`, '10000 rows'],
  ])('is refused with its cause %#', (text, cause) =>
    expect(readList(text)).rejects.toThrow(cause),
  );

  it('is written with formulas as text', () => {
    expect(writeCsv([['=1+1', '@A1', 'a;=B1']], ',')).toBe(`'=1+1,'@A1,"a;=B1"\r\n`);
  });
});

describe('an xlsx file', () => {
  it('gives dates, times, numbers and formulas as their values', async () => {
    const workbook = new excel.Workbook();
    const sheet = workbook.addWorksheet('Monday');
    sheet.addRows([
      ['Appointments'],
      ['Name', 'Phone', 'Date', 'Time'],
      [
        { formula: 'Z1', result: 'Ana' },
        2025550100,
        new Date('2031-03-04Z'),
        new Date('1899-12-30T09:29:59.999Z'),
      ],
      ['Leo'],
    ]);
    sheet.mergeCells('A1:D1');
    sheet.getRow(4).hidden = true;
    expect((await readList(Buffer.from(await workbook.xlsx.writeBuffer()))).rows).toEqual([
      { row: 3, cells: ['Ana', '2025550100', '2031-03-04', '09:30'], hidden: false },
      { row: 4, cells: ['Leo'], hidden: true },
    ]);
  });

  it('is read past a cover sheet, and never past an empty list', async () => {
    const readWithFirstSheet = async (rows: string[][]) => {
      const workbook = new excel.Workbook();
      workbook.addWorksheet('First').addRows(rows);
      workbook.addWorksheet('Second').addRows([['Phone'], ['202 555 0100']]);
      return readList(Buffer.from(await workbook.xlsx.writeBuffer()));
    };
    expect(await readWithFirstSheet([['Maple Dental'], ['Exported 2031-03-04']])).toMatchObject({
      columns: ['Phone'],
      warnings: ['Only the sheet "Second" of list is read.'],
    });
    await expect(readWithFirstSheet([['Name', 'Phone']])).rejects.toThrow('no rows');
  });

  it('is refused if it inflates past the limit, whatever size it declares', async () => {
    const zip = await new JSZip()
      .file('sheet.xml', Buffer.alloc(2_000_000))
      .generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
    await checkZipSize(zip, 2_000_000);
    zip.writeUInt32LE(10, zip.indexOf('PK\x01\x02') + 24);
    await expect(checkZipSize(zip, 100_000)).rejects.toMatchObject({ code: 'payload_too_large' });
  });
});

describe('a phone number', () => {
  const parsePhone = (cell: string, homeCountry: string) =>
    parsePhoneCell(cell, { homeCountry, allowedCountries: [homeCountry] });

  it.each([
    ['(202) 555-0100', 'US', '+12025550100'],
    ['12025550100', 'US', '+12025550100'],
    ["'+12025550100", 'US', '+12025550100'],
    ['２０２ ５５５ ０１００', 'US', '+12025550100'],
    ['2025550100.0', 'US', '+12025550100'],
    ['2079460958', 'GB', '+442079460958'],
    ['442079460958', 'GB', '+442079460958'],
    ['0044 20 7946 0958', 'GB', '+442079460958'],
  ])('%s in %s is %s', (cell, country, phone) => expect(parsePhone(cell, country)).toBe(phone));

  it.each([
    ['1.20256E+10', 'rounded'],
    ['202-555-0100 x12', 'not just one'],
    ['202-555-0100 / 202-555-0101', 'not a valid'],
    ['+442079460958', 'country'],
  ])('%s is refused', (cell, cause) => expect(() => parsePhone(cell, 'US')).toThrow(cause));
});

describe('an amount', () => {
  const parseAmount = (cell: string) =>
    parseValueCell(cell, {
      name: 'due',
      type: 'number',
      description: '',
      options: [],
      required: true,
    });

  it.each(['1234.5', '1234,5', '1,234.50', '1.234,50', '1\u00a0234,5'])('%s is 1234.5', (cell) =>
    expect(parseAmount(cell)).toBe(1234.5),
  );

  it.each(['1,234', '1.234', '1,234,5', '12 34', '$5'])('%s is refused', (cell) =>
    expect(() => parseAmount(cell)).toThrow('plain number'),
  );
});

describe('a do-not-call file', () => {
  it.each([
    ['one a line', '202-555-0150\r\n\r\n202-555-0151\r\n'],
    ['on one line', '202-555-0150; 202-555-0151'],
    ['beside names', 'Ana Ruiz\t202-555-0150\nLeo\t202-555-0151'],
    [
      'in columns',
      'Phone opt-outs 2031\nName;MOBILE;Asked on;Other\nAna;202-555-0150;2031-03-04;202-555-0151',
    ],
  ])('yields its numbers %s', (_, text) => {
    expect(extractDoNotCallNumbers(parseCsv(text, 'list').rows)).toEqual([
      '202-555-0150',
      '202-555-0151',
    ]);
  });

  it.each(['+33 6 12 34 56 78', '06.12.34.56.78', '+45 32 12 34 56'])(
    'does not treat a row with %s as a header',
    (phone) => {
      const { rows } = parseCsv(`Phone,Type\n${phone},Mobile\n+12025550143,Mobile`, 'list');
      expect(extractDoNotCallNumbers(rows)).toEqual([phone, '+12025550143']);
    },
  );
});

describe('a column of times', () => {
  it('reads a serial day number as a date, but rejects a fractional or distant one', () => {
    const now = new Date('2031-03-01T12:00:00Z');
    expect(normalizeTimeCell('47911 9:30 AM', now)).toBe('2031-03-04 9:30 AM');
    for (const cell of ['47911.4', '47911 0,40', '50431 9:30 AM'])
      expect(() => normalizeTimeCell(cell, now)).toThrow('count of days');
  });

  it('infers the notation from an unambiguous row, and none from contradictory rows', () => {
    expect(inferTimeNotation(['03/04/2031 9:30', '13/04/2031 14:00'])).toEqual({
      dayFirst: true,
      clock24: true,
    });
    expect(inferTimeNotation(['13/04/2031 2:30', '04/13/2031 14:00'])).toEqual({ clock24: false });
    expect(inferTimeNotation(['04/13/2031'], { dayFirst: true }).dayFirst).toBeUndefined();
  });

  it('is found by its header, unless several headers match', () => {
    expect(
      findTimeColumns(['Date of birth', 'Day', 'Appt date', 'Start time', 'End time']),
    ).toEqual(['Appt date', 'Start time']);
    expect(findTimeColumns(['Order date', 'Delivery date', 'Time'])).toEqual([]);
  });
});
