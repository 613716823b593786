// The cmdlets that are known, with the parameters that are allowed. The source is Get-Command of PowerShell 7.6.

/** What a cmdlet does with paths and with the objects that are piped into it. */
export type Role =
  /** Prints files. `search` also takes piped text. */
  | "open"
  | "search"
  /** Opens files, and prints nothing of them. */
  | "hash"
  /** Passes on the entries of folders, or the named entries themselves. */
  | "children"
  | "item"
  /** Shows only names. */
  | "list"
  | "enter"
  /** Passes on some of its input unchanged. */
  | "filter"
  /** Turns its input or arguments into text or other objects. `parse` makes plain data of them. */
  | "print"
  | "parse"
  /** Prints something of its own, and takes no input. */
  | "report"
  | "remove"
  | "move"
  | "copy"
  | "write"
  /** Changes something other than the paths that it names. */
  | "change"
  /** Is listed only for its aliases. */
  | "unknown";

export interface Cmdlet {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly role: Role;
  /** As `Name,Alias` for a switch, `Name=` for one with a value, and `Name=0` for one that the first operand can fill. */
  readonly parameters: string;
}

const PATHS = "Path=0 LiteralPath,PSPath,LP=";
const FILTERS = "Filter= Include= Exclude=";
const CHANGING = "Force WhatIf,wi Confirm,cf";
const COMPARISONS = "EQ NE GT LT GE LE Like NotLike Match NotMatch Contains NotContains In NotIn";

/** Each key has the cmdlet's name, and then its aliases on Windows. */
const TABLE: Readonly<Record<string, readonly [Role, parameters?: string]>> = {
  "Get-Content gc cat type": [
    "open",
    `${PATHS} TotalCount,First,Head= Tail,Last= Encoding= ReadCount= Raw AsByteStream Force`,
  ],
  "Import-Csv ipcsv": ["open", `${PATHS} Delimiter=1 Header= Encoding=`],
  "Get-FileHash": ["hash", `${PATHS} Algorithm=1`],
  "Select-String sls": [
    "search",
    `Pattern=0 Path=1 LiteralPath,PSPath,LP= Include= Exclude= Context= Encoding= SimpleMatch CaseSensitive NotMatch
      AllMatches List Quiet Raw NoEmphasis`,
  ],
  "Format-Hex fhx": ["search", `${PATHS} Count= Offset=`],
  "Get-ChildItem gci dir ls": [
    "children",
    `${PATHS} Filter=1 Include= Exclude= Recurse,r,s Depth= Force Name File,af Directory,ad Hidden,ah,h`,
  ],
  "Get-Item gi": ["item", `${PATHS} Force`],
  "Test-Path": ["list", `${PATHS} PathType,Type=`],
  "Resolve-Path rvpa": ["list", `${PATHS} Relative`],
  "Set-Location cd chdir sl": ["enter", PATHS],
  "Push-Location pushd": ["enter", PATHS],
  "Get-Location pwd gl": ["report"],
  "Get-Command gcm": ["report", "Name=0 CommandType= All"],
  "Get-Date": ["report", "Format= UFormat="],
  "Select-Object select": ["filter", "Property=0 ExpandProperty= First= Last= Skip= SkipLast= Index= Unique"],
  "Sort-Object sort": ["filter", "Property=0 Descending Unique CaseSensitive"],
  "Where-Object where ?": ["filter", `Property=0 Value=1 ${COMPARISONS}`],
  "Get-Unique gu": ["filter", "AsString"],
  "Write-Output echo write": ["filter", "InputObject=0"],
  "Write-Host": ["print", "Object=0 NoNewline ForegroundColor="],
  "Measure-Object measure": ["print", "Property=0 Line Word Character Sum Average Maximum Minimum"],
  "Group-Object group": ["print", "Property=0 NoElement"],
  "Format-Table ft": ["print", "Property=0 AutoSize Wrap HideTableHeaders"],
  "Format-List fl": ["print", "Property=0"],
  "Out-String": ["print", "Width= Stream"],
  "Out-Null": ["print"],
  "ConvertTo-Json": ["print", "Depth= Compress"],
  "ConvertFrom-Json": ["parse", "Depth= AsHashtable"],

  "Remove-Item ri rm rmdir rd del erase": ["remove", `${PATHS} ${FILTERS} Recurse,r,rf,fr ${CHANGING}`],
  "Move-Item mi mv move": ["move", `${PATHS} Destination=1 ${FILTERS} PassThru ${CHANGING}`],
  "Rename-Item rni ren": ["move", `${PATHS} NewName=1 PassThru ${CHANGING}`],
  "Copy-Item cpi cp copy": ["copy", `${PATHS} Destination=1 ${FILTERS} Recurse,r Container PassThru ${CHANGING}`],
  "New-Item ni mkdir md": ["write", `Path=0 Name= ItemType,Type= Value,Target= ${CHANGING}`],
  "Set-Content sc": ["write", `${PATHS} Value=1 Encoding= NoNewline PassThru ${CHANGING}`],
  "Add-Content ac": ["write", `${PATHS} Value=1 Encoding= NoNewline PassThru ${CHANGING}`],
  "Clear-Content clc": ["write", `${PATHS} ${CHANGING}`],
  "Out-File": ["write", `Path,FilePath=0 LiteralPath= Encoding=1 InputObject= Append NoNewline ${CHANGING}`],
  "Tee-Object tee": ["write", "Path,FilePath=0 LiteralPath= Variable= Append"],
  "Export-Csv epcsv": ["write", `${PATHS} Append NoTypeInformation ${CHANGING}`],
  "Set-Item si": ["change"],
  "Clear-Item cli": ["change"],
  "Set-ItemProperty sp": ["change"],
  "Remove-ItemProperty rp": ["change"],
  "New-ItemProperty": ["change"],
  "Set-Acl": ["change"],
  "Set-ExecutionPolicy": ["change"],
  "Compress-Archive": ["change"],
  "Expand-Archive": ["change"],
  "Install-Module": ["change"],
  "Stop-Process spps kill": ["change"],
  "Stop-Service spsv": ["change"],
  "Restart-Service": ["change"],
  "Stop-Computer": ["change"],
  "Restart-Computer": ["change"],
  "Format-Volume": ["change"],
  "Clear-Disk": ["change"],

  "Invoke-Expression iex": ["unknown"],
  "Start-Process saps start": ["unknown"],
  "Invoke-WebRequest iwr": ["unknown"],
  "Invoke-RestMethod irm": ["unknown"],
  "Join-Path": ["unknown"],
  "ForEach-Object foreach %": ["unknown"],
};

/** Every cmdlet has this parameter too. */
export const COMMON_PARAMETERS = "ErrorAction,ea=";

export function allCmdlets(): Cmdlet[] {
  return Object.entries(TABLE).map(([names, [role, parameters = ""]]) => {
    const [name = "", ...aliases] = names.split(" ");
    return { name, aliases, role, parameters };
  });
}

let byName: ReadonlyMap<string, Cmdlet> | undefined;

/** The cmdlet of this name or alias, in any letter case. */
export function cmdletNamed(name: string): Cmdlet | undefined {
  byName ??= new Map(
    allCmdlets().flatMap((cmdlet) => [cmdlet.name, ...cmdlet.aliases].map((one) => [one.toLowerCase(), cmdlet])),
  );
  return byName.get(name.toLowerCase());
}
