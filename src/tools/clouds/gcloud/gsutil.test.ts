import { examples } from "../../../../test/support/examples.js";

examples("gsutil", {
  network: `
    gsutil -m ls -lh gs://a
    gsutil iam get gs://a`,
  unknownArgument: `
    gsutil -o Credentials:gs_host=example.com ls
    gsutil cat .env`,
  write: "gsutil iam ch a gs://b",
  irreversible: "gsutil rsync -d a gs://b",
});
