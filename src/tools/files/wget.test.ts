import { actions, examples } from "../../../test/support/examples.js";

examples("wget", {
  allow: "wget --version",
  network: `
    wget -nv -O - https://example.com
    wget https://example.com -qO /dev/null
    wget -S --spider -T 5 https://example.com
    wget -O- --no-hsts --read-timeout=5 --referer=a https://example.com`,
  unknownArgument: `
    wget -O- ftp://example.com/a
    wget -O- -i addresses
    wget -O- -e post_data=a https://example.com
    wget -O- --header 'X-Method-Override: PUT' https://example.com
    wget -O- --load-cookies jar https://example.com
    wget -O- --use-askpass=./x https://example.com`,
  environment: `
    WGETRC=settings wget -O- https://example.com
    POSIXLY_CORRECT=1 wget https://example.com -O-`,
  write: `
    wget https://example.com
    wget -O page https://example.com
    wget -bO- https://example.com
    wget --spider -r https://example.com
    wget -O- -o log https://example.com
    wget -O- --method DELETE https://example.com
    wget -O- --save-cookies jar https://example.com
    wget -O- -p https://example.com`,
});

examples(
  "wget inside writablePaths",
  {
    network: "wget -O out/page https://example.com",
  },
  { cwd: "/project", writablePaths: ["/project/out"] },
);

actions("actions of wget", {
  "wget -O- -i list": "network, open list, run",
});
