function seconds = matlab_cputime()
  seconds = mod(croupier_time(0), 1e6);
end
