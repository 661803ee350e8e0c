// Type-checks the domain's contract suites and fixtures as strictly as the source, but asks for no annotations.
// `noImplicitAny: false` cannot do that, because it changes how the source that they import is typed.
import ts from 'typescript';

const isMissingAnnotation = ({ code }) => code >= 7000 && code < 7100;

const { config } = ts.readConfigFile('tsconfig.testing.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const program = ts.createProgram(fileNames, options);
const faults = fileNames
  .flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)))
  .filter((fault) => !isMissingAnnotation(fault));
process.stderr.write(ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
process.exitCode = faults.length > 0 ? 1 : 0;
