import { actions, examples } from "../../../test/support/examples.js";

examples("openssl", {
  allow: `
    openssl version -a
    openssl x509 -in cert.pem -noout -subject -dates -fingerprint -sha256
    openssl req -in a.csr -noout -text; openssl crl -in a.crl -noout -nextupdate; openssl asn1parse -in cert.pem
    openssl pkcs7 -in a.p7b -print_certs; openssl pkcs12 -in a.p12 -nokeys -passin pass:word
    openssl rsa -in a.key -noout -modulus
    openssl verify -CAfile ca.pem cert.pem
    openssl dgst -sha256 a.txt; openssl md5 a.txt; openssl base64 -d -in a.txt
    openssl rand -hex 16; openssl ciphers -v HIGH; openssl list -providers`,
  dynamic: 'openssl x509 -noout -enddate -in "certs/$name"',
  network: `
    openssl s_client -connect example.com:443 -servername example.com -showcerts
    echo | openssl s_client -connect example.com:443 2>/dev/null | openssl x509 -noout -dates
    openssl s_client -connect example.com:443 </dev/null
    openssl s_client -starttls smtp example.com:587 <<< Q`,
  unsupported: `
    echo 'DELETE / HTTP/1.0' | openssl s_client -connect example.com:443
    cat notes.txt | openssl s_client -connect example.com:443
    openssl s_client -connect example.com:443 < notes.txt
    echo | openssl s_client -connect example.com:443 < notes.txt`,
  unknownCommand: "openssl",
  unknownArgument: `
    openssl x509 -in https://example.com/cert.pem
    openssl pkey -in file:a.key
    openssl x509 -in cert.pem -engine ./evil.so
    openssl x509 -in cert.pem -provider-path . -provider evil
    openssl x509 -req -CAcreateserial
    openssl req -new
    openssl rsa -in a.key -passin file:notes.txt
    openssl verify -crl_download cert.pem
    openssl rand -writerand out 1
    openssl genrsa`,
  write: `
    openssl x509 -in cert.pem -out out.der
    openssl rand -out out 16
    openssl req -keyout out.key
    openssl s_client -connect example.com:443 -keylogfile out`,
});

actions("what openssl can read and print", {
  "openssl x509 -in cert.pem": "open cert.pem",
  "openssl dgst -sha256 a.txt": "open a.txt",
  "openssl rsa -in a.key": "open a.key, reveal credential",
  "openssl pkey -in a.key -pubout -text": "open a.key, reveal credential",
  "openssl pkey -in a.key -pubout": "open a.key",
  "openssl pkey -pubin -in a.pub -text": "open a.pub",
  "openssl pkcs12 -in a.p12 -nodes": "open a.p12, reveal credential",
});

examples("bundles, parameters and encodings", {
  allow: `
    openssl crl2pkcs7 -nocrl -certfile chain.pem | openssl pkcs7 -print_certs -noout
    openssl dhparam -in dh.pem -text -noout; openssl enc -base64 -d`,
  unknownArgument: "openssl dhparam 2048\nopenssl enc -base64 -kfile key",
  write: "openssl crl2pkcs7 -nocrl -certfile chain.pem -out out\nopenssl enc -base64 -out out",
});
