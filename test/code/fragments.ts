import fc from 'fast-check';

function listed(words: string, ...phrases: string[]): string[] {
  return [...words.split(/\s+/), ...phrases];
}

const SHARED = `a b f f( f(a) a.b .c a[0] [0] ( ) [ ] { } , : ; = += + - * / % . … " ' "a" 'b' "~/.a" 1 -1 0x1 1e999 \\ é 😀 \0 \r
  .split( .join( .replace( .get( .push( .append( .map( .format( .pop() .keys() .slice( if else for in while return try class`;

/** Pieces of each language, chosen to reach its grammar's corners and the functions that the evaluator works out. */
export const FRAGMENTS = {
  'a.py': listed(
    `${SHARED} def lambda import from as with yield await async global match case except finally elif not or @ * ** := -> f" f"{ """ r' #
    os.environ os.system( os.path.join( subprocess.run( sys.argv open( eval( exec( getattr( print( chr( bytes( dict( zip( map( Path( super()
    self.a file= shell=True [::-1] base64.b64decode( __import__( >>> <a> ｅｖａｌ(`,
    'def f(a, *b, c=1):',
    'class C(B):',
    'def __init__(self, a):',
    'for a, b in',
    'from os import *',
  ),
  'a.ts': listed(
    `${SHARED} function => const let new this import export from async await yield switch case catch ... ?. ?? ? ! \` \${ /a/ // /* <a> </a> as enum @a
    process.env process.argv require( eval( fetch( Promise( Buffer.from( String.fromCharCode( Object.assign( path.join( Reflect.apply( URL(
    .then( .call( .apply( .bind( .pipe( .reduce( .constructor child_process.spawn( https.get( super(`,
    'function f(a, ...b) {',
    'class C extends B {',
    'get a() {',
    'const { a, b = 1 } =',
    'for (const a of',
  ),
  'a.ps1': listed(
    `${SHARED} $a $_ $env:A $args $( @( @{ @a @" "@ @' '@ <# #> | & > 2>&1 \` -f -join -split -replace -bxor .. :: [char] [char[]] [string] [a(
    iex iwr gc gci % ? New-Object Start-Process Join-Path Split-Path Set-Alias -Path param( foreach( switch do until function`,
    'function f($a) {',
    '[Convert]::FromBase64String(',
  ),
  'a.rb': listed(
    `${SHARED} $a @a %ENV ENV ARGV :: -> => := <- \` #{ | do end def my new system eval open( print '<' '>' '-|' <$a> File.open( File.join( sprintf( # // /*`,
    'do shell script',
  ),
  'a.bat': listed('@echo off set call start if exist type del %A% !A! %~dp0 %1 ^ ( ) " = | > & \\ : rem a'),
};

/** Valid expressions that are the same in Python and JavaScript but for the calls listed, so that they reach the evaluator. */
export function expressionOf(callees: readonly string[]) {
  const callee = fc.constantFrom(...callees);
  const method = fc.constantFrom(
    ...'split join replace get pop append push extend format map slice concat strip update'.split(' '),
  );
  return fc.letrec<{ any: string; several: string }>((tie) => ({
    several: fc.array(tie('any'), { maxLength: 3 }).map((parts) => parts.join(', ')),
    any: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('a', 'b', 'f', '""', '"a/%s{}"', '"YQ=="', '(0)', '(-1)', '(1e99)', 'mark()', 'mark()'),
      tie('several').map((parts) => `[${parts}]`),
      tie('any').map((value) => `({"k": ${value}})`),
      fc.tuple(tie('any'), fc.constantFrom(...'+-*/%^'), tie('any')).map((parts) => `(${parts.join(' ')})`),
      fc.tuple(tie('any'), tie('any')).map(([object, key]) => `${object}[${key}]`),
      fc.tuple(callee, tie('several')).map(([name, args]) => `${name}(${args})`),
      fc.tuple(tie('any'), method, tie('several')).map(([object, name, args]) => `${object}.${name}(${args})`),
    ),
  })).any;
}
