function streams = croupier_streams()
  % The files that the program has open, without the grader's pipes.
  streams = fopen('all')';
  streams(strncmp(arrayfun(@fopen, streams, 'UniformOutput', false), '/dev/fd/', 8)) = [];
end
