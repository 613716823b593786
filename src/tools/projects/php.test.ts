import { examples } from "../../../test/support/examples.js";

const CHECKS = { allowChecks: true };

examples("PHP and Composer", {
  allow: "php -l a.php",
  unknownCommand: "php a.php -l",
  unknownArgument: "php -l -d extension=x a.php",
});

examples(
  "PHP and Composer with allowChecks",
  {
    allow: `
      composer validate --strict
      composer --version`,
    network: "composer show -D",
    unknownArgument: "composer run test",
    write: "composer install",
  },
  CHECKS,
);
