function croupier_leave()
  % Octave's own exit is slow, and can print an error.
  fflush(stdout);
  exec('true');
  builtin('exit', 0);
end
