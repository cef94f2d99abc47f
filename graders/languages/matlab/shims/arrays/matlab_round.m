function values = matlab_round(values, digits = 0)
  values = round(values * 10 ^ digits) / 10 ^ digits;
end
