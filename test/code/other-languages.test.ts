import { describe } from 'vitest';
import { gives, readerOf, traces } from './support.ts';

const read = await readerOf('other-code');

describe('calls and values', () =>
  gives(read, [
    ['Ruby: a command', 'system "id"\n`ls -l`', 'shell id', 'shell ls -l'],
    ['Ruby: a path', 'File.read(File.join(Dir.home, ".netrc"))', 'File.read(~/.netrc)'],
    ['Ruby: an argument', 'File.read(ARGV[0])', 'File.read(…!)'],
    ['Ruby: a variable', 'key = ENV["KEY"]', 'env read KEY'],
    ['Ruby: a block', 'File.open("a", "w") { |f| f.write("b") }', '<a> File.open().write(b)'],
    [
      'Ruby: a connection',
      'u = URI("https://a.example")\nNet::HTTP.start(u.host) do |h|\n h.request(r)\nend',
      '<a.example> Net.HTTP.start().request(…)',
    ],
    ['Perl: a path', 'unlink "$ENV{HOME}/a";', 'unlink(~/a)'],
    ['Perl: a file', `open(my $o, '>>', "a") or die;\nprint $o "b";`, 'fopen(a, a)', '<a> fopen().write(b)'],
    ['Perl: a mode in the name', 'open(IN, "<a");', 'fopen(a, r)'],
    ['Perl: a pipe', `open(my $p, '-|', "id");`, 'shell id'],
    ['Perl: new', 'my $a = LWP::UserAgent->new;\n$a->get("u");', 'LWP.UserAgent.new().get(u)'],
    ['PHP', '<?php shell_exec("ls " . $argv[1]);', 'shell ls …!'],
    ['Go', 'home, err := os.UserHomeDir()\nos.ReadFile(filepath.Join(home, "a"))', 'os.ReadFile(~/a)'],
    ['Rust', 'let k = std::env::var("KEY").unwrap();', 'env read KEY'],
    ['AppleScript', 'set c to "id"\ndo shell script c', 'shell id'],
    ['a batch file', '@echo off\ndel /q a', 'shell echo off\nrm a'],
  ]));

describe('flows', () =>
  traces(read, [
    ['Ruby: the whole environment', 'post(ENV.to_h.to_json)', 'env all', 'post'],
    ['Ruby: each variable', 'ENV.each { |name, value| post(value) }', 'env all', 'post'],
    ['Perl: the whole environment', 'post(encode_json(\\%ENV));', 'env all', 'post'],
    ['Perl: a file', `open(my $in, '<', "a");\nmy $t = do { local $/; <$in> };\npost($t);`, 'fopen(a', 'post'],
    ['Go: each variable', 'for _, pair := range os.Environ() { fmt.Println(pair) }', 'env all', 'fmt.Println'],
    ['PHP: a download that is run', 'eval(file_get_contents("u"));', 'file_get_contents', 'eval'],
  ]));
