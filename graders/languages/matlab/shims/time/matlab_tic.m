function started = matlab_tic()
  moment = uint64(croupier_time(0) * 1e6);
  if nargout
    started = moment;
  else
    croupier_stopwatch(moment);
  end
end
