import { actions, examples } from "../../../test/support/examples.js";

examples("compiled files", {
  allow: `
    strings -n 8 app
    size app
    c++filt _Z1fv
    nm -gC app
    objdump -d -M intel -j .text app
    readelf -Wd app
    otool -L app
    ar t lib.a`,
  dynamic: `
    strings $app
    nm build/*.o`,
  unknownArgument: `
    nm --plugin x.so app
    nm @args
    objdump -j @args app
    readelf @args
    otool @args
    ar t --plugin x.so lib.a
    ar t @args
    ar ts lib.a`,
  unresolvable: "nm *",
  unknownCommand: "ldd app",
  write: "ar rcs lib.a a.o",
});

examples("long flags of binutils", {
  allow: `
    nm --numeric-sort --format=posix app
    objdump --source --line-numbers --disassembler-options=intel app
    readelf --file-header --debug-dump=info app
    addr2line -fC -e app 0x1234`,
  unknownArgument: `
    nm -f @args app
    addr2line -e app @args`,
  environment: "DEBUGINFOD_URLS=example.com objdump -S app",
});

actions("what binutils read", {
  nm: "open a.out",
  "objdump -d -j .text app": "open app",
  "ar p lib.a member.o": "open lib.a",
  "addr2line -e app 0x1234": "open app",
  "c++filt _Z1fv": "",
  "c++filt @.env": "open .env, open ?",
  'c++filt "$name"': "open ?, reveal name",
  "strings -n @args app": "open args, open ?, open app",
});
