function started = croupier_stopwatch(moment)
  persistent kept
  if nargin
    kept = moment;
  end
  started = kept;
end
