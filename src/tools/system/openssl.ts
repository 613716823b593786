import { isLiteral } from "../../model/argument.js";
import type { Input } from "../../model/command.js";
import { askFinding, excerpt } from "../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import type { Call, Report } from "../common/analyzer.js";
import { analyzeLocalFiles } from "./local-files.js";

// An input may be a URI: `-in http://…` is fetched, and `-in file:…` hides the path.
const INSPECTION: ToolSchema = { analyzer: analyzeLocalFiles, raises: { write: "-out=OUT" } };
const INPUT = "-in=FILE -inform=FORM -outform=FORM -noout -text";
const DIGESTS = "-md5 -sha1 -sha224 -sha256 -sha384 -sha512";
const TRUST =
  "-CAfile=FILE -CApath=PATH -no-CAfile -no-CApath -partial_chain -x509_strict -verify_hostname=WORD -verify_ip=WORD";
const PASSWORD = "-passin={pass:*}";
const DIGEST: ToolSchema = { ...INSPECTION, flags: "-c -r -hex -binary -hmac=WORD", operands: "FILE..." };

export const OPENSSL_TOOLS: ToolTable = {
  openssl: {
    source: "OpenSSL 3.0",
    syntax: "words",
    help: "-help --help",
    version: "-version --version",
    roles: { FORM: "{PEM,DER,pem,der}" },
    subcommands: {
      version: { flags: "-a -b -c -d -e -f -m -o -p -r -v" },
      x509: {
        ...INSPECTION,
        flags: `${INPUT} ${DIGESTS} -nocert -subject -issuer -serial -dates -startdate -enddate -fingerprint -email -alias -hash
          -subject_hash -subject_hash_old -issuer_hash -ocspid -ocsp_uri -purpose -pubkey -modulus -ext=WORD -dateopt=WORD
          -certopt=WORD -nameopt=WORD -checkend=WORD -checkhost=WORD -checkemail=WORD -checkip=WORD`,
        refuses: {
          "-new -req -x509toreq -CAcreateserial -CA=FILE -CAkey=FILE -key,-signkey=FILE": "signs a certificate",
        },
      },
      req: {
        ...INSPECTION,
        flags: `${INPUT} -verify -subject -pubkey -modulus -nameopt=WORD -reqopt=WORD`,
        raises: { write: "-out=OUT -keyout=WRITTEN" },
        refuses: { "-new -x509 -newkey=TEXT": "makes a request, and may write a key" },
      },
      crl: {
        ...INSPECTION,
        flags: `${INPUT} -issuer -hash -lastupdate -nextupdate -fingerprint -crlnumber -CAfile=FILE`,
      },
      pkcs7: { ...INSPECTION, flags: `${INPUT} -print -print_certs` },
      crl2pkcs7: { ...INSPECTION, flags: "-in=FILE -inform=FORM -outform=FORM -nocrl -certfile=FILE" },
      dhparam: { ...INSPECTION, flags: `${INPUT} -check` },
      asn1parse: {
        ...INSPECTION,
        flags: "-in=FILE -inform=FORM -i -dump -noout -offset=WORD -length=WORD -strparse=WORD",
      },
      "rsa|ec|pkey": {
        ...INSPECTION,
        flags: `${INPUT} ${PASSWORD} -check -modulus -pubin -pubout`,
        reveals: "credential",
        when: { "-pubin": { reveals: "nothing" }, "-text": {}, "-noout -pubout": { reveals: "nothing" } },
      },
      pkcs12: {
        ...INSPECTION,
        flags: `-in=FILE ${PASSWORD} -password={pass:*} -info -noout -nokeys -clcerts -cacerts -nodes -noenc -legacy`,
        reveals: "credential",
        when: { "-nokeys -noout": { reveals: "nothing" } },
      },
      verify: {
        analyzer: analyzeLocalFiles,
        flags: `${TRUST} -verbose -show_chain -untrusted=FILE -trusted=FILE -CRLfile=FILE -crl_check -crl_check_all -no_check_time
          -purpose=WORD -attime=WORD -verify_depth=WORD`,
        operands: "FILE...",
      },
      dgst: { ...DIGEST, flags: `${DIGEST.flags} ${DIGESTS} -sha3-256 -sha3-512 -list -verify=FILE -signature=FILE` },
      "md5|sha1|sha224|sha256|sha384|sha512": DIGEST,
      "base64|enc": { ...INSPECTION, flags: "-in=FILE -a,-base64 -d -e -A" },
      rand: { ...INSPECTION, flags: "-hex -base64", operands: "COUNT" },
      ciphers: { flags: "-v -V -s -stdname -tls1 -tls1_1 -tls1_2 -tls1_3", operands: "WORD" },
      list: {
        flags: `-1 -verbose -commands -standard-commands -digest-commands -digest-algorithms -cipher-commands -cipher-algorithms
          -public-key-algorithms -signature-algorithms -kem-algorithms -mac-algorithms -kdf-algorithms -providers -disabled`,
      },
      s_client: {
        network: true,
        flags: `-connect=WORD&HOST -host=WORD&HOST -port=WORD -servername=WORD -noservername -4 -6 -showcerts -brief -quiet -no_ign_eof -status
          -state -msg -debug -prexit -tlsextdebug -tls1 -tls1_1 -tls1_2 -tls1_3 -alpn=WORD -cipher=WORD -ciphersuites=WORD
          -groups=WORD -verify=NUMBER -verify_return_error -verify_quiet -starttls={smtp,imap,pop3,ftp,ldap,postgres,mysql} ${TRUST}`,
        raises: { write: "-sess_out=WRITTEN -keylogfile=WRITTEN -msgfile=WRITTEN" },
        refuses: {
          "-unix=TEXT": "connects to a local socket",
          "-early_data=FILE": "sends a file",
          "-cert=FILE -key=FILE": "signs in with a key",
        },
        operands: "WORD&HOST",
        analyzer: analyzeTlsClient,
      },
    },
    variables: "RANDFILE CTLOG_FILE",
  },
};

// A line with a Q makes s_client quit.
const PRINTS_NOTHING = /^(?:true|:|echo(?: -n)?(?: Q?)?)$/;

function sendsNothing(input: Input): boolean {
  if (input.kind === "text") return ["", "\n", "Q\n"].some((text) => isLiteral(input.text, text));
  if (input.kind !== "pipe") return input.kind === "inherited" || (input.kind === "unknown" && input.isEmpty === true);
  const { words, redirections } = input.from;
  const text = words.map((word) => (word.unknown ? "?" : word.text)).join(" ");
  return redirections.length === 0 && PRINTS_NOTHING.test(text);
}

/** `openssl s_client` sends its input to the server, so it is allowed only when there is none. */
export function analyzeTlsClient({ input, program, tool }: Call): Report {
  const message = `${excerpt(tool.path)} would send its input to the server`;
  return {
    findings: sendsNothing(input)
      ? []
      : [askFinding("unsupported", message, program.span, "Take its input from /dev/null.")],
  };
}
