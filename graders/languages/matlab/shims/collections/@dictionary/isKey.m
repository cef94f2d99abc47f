function [are_known, places] = isKey(self, wanted)
  [are_known, places] = ismember(convertCharsToStrings(wanted), self.keys);
end
