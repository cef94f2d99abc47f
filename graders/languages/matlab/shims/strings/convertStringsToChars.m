function varargout = convertStringsToChars(varargin)
  varargout = croupier_plain_cells(varargin);
end
