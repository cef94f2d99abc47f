function seconds = matlab_toc(started)
  if nargin == 0
    started = croupier_stopwatch();
  end
  elapsed = croupier_time(0.01) - double(started) / 1e6;  % the skip ends a loop that only waits
  if nargout
    seconds = elapsed;
  else
    printf('Elapsed time is %f seconds.\n', elapsed);
  end
end
