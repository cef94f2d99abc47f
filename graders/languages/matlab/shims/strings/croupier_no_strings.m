function none = croupier_no_strings(varargin)
  none = string(croupier_no_numbers(varargin{:}));
end
