import { actions, examples } from "../../../test/support/examples.js";

examples("the JDK", {
  allow: `
    jar tf target/app.jar
    jar -tvf app.jar META-INF
    jar --list --file app.jar
    jar --describe-module --file=app.jar
    javap -p -cp target/classes com.acme.App
    jdeps -s --multi-release 17 app.jar
    jps -lv
    keytool -list -v -keystore trust.p12 -storepass changeit
    keytool -printcert -file cert.pem`,
  dynamic: 'javap -c target/*.class\njavap -cp "lib/$name" App',
  network: "keytool -printcert -sslserver example.com",
  unknownArgument: `
    jar tf app.jar -J-javaagent:agent.jar
    jar tf -J-javaagent:agent.jar app.jar
    jar tf app.jar -- -J-javaagent:agent.jar
    jar tf @arguments
    javap -cp -J-javaagent:agent.jar App
    javap -cp @arguments App
    javap jar:https://example.com/a.jar!/A.class
    jps example.com
    keytool -list -providerclass Evil`,
  write: `
    jar xf app.jar
    jar -cf app.jar classes
    jdeps --dot-output out app.jar
    keytool -list -delete -alias a
    keytool -genkeypair`,
});

examples("build tools without allowChecks", { unknownCommand: "mvn -v\ngradle --version" });

examples(
  "build tools under allowChecks",
  {
    allow: "mvn -v\nmvn --version\ngradle --version",
    unknownCommand: "mvn test\ngradle tasks",
    unknownArgument: "mvn -v test",
  },
  { allowChecks: true },
);

actions("what the JDK reads", {
  "jar tf app.jar": "open app.jar",
  "javap -cp app.jar App": "walk app.jar, open App",
  "javap -cp app.jar:../b.jar App": "open app.jar:../b.jar, open ?, open App",
  "jdeps --module-path mods classes": "walk mods, walk classes",
  "keytool -list -keystore keys.jks": "open keys.jks",
});
