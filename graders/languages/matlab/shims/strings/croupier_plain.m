function value = croupier_plain(value)
  % One string as characters, several as a cell array: see the string class's method. All else stays as it is.
end
