function days = matlab_now()
  days = datenum(matlab_clock());
end
