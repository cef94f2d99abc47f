function parts = matlab_clock()
  seconds = croupier_time(0);
  local = localtime(seconds);
  parts = [local.year + 1900, local.mon + 1, local.mday, local.hour, local.min, local.sec + mod(seconds, 1)];
end
